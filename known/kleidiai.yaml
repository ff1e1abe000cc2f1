# The findings in KleidiAI 1.30 that docs/libraries.md lists.

- backend: kleidiai:matmul_clamp_f16_qai8dxp4x4_qsi4cxp4x4_16x4_neon_dotprod
  reason: 'kleidiai-f16-pack-mixes-zero-points: Packing four rows of f16 in runs of 4 adds one
    row''s zero point to another''s codes. Both f16_qai8dxp4x4 kernels are then wrong.'
  recorded:
    mismatch:
    - 4 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs4+axis:0_shape:N+dtype:f32,K=17,M=7,memory=sliced
    - 8 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs4+axis:0_shape:N+dtype:f32,K=17,M=17|35
    - 3 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs4+axis:0_shape:N+dtype:f32|hd27daf573c7e|hee42419d8a61,M=7,N=1,fill=exact
    - kleidiai-dynamic-f16/inputs=hd27daf573c7e,K=1,M=35,N=1,threads=1,memory=sliced,clamp=-0.5x2,fill=exact
    - 8 of kleidiai-dynamic-f16/inputs=hd27daf573c7e|hee42419d8a61,K=1,M=17
    - 8 of kleidiai-dynamic-f16/inputs=hd27daf573c7e|hee42419d8a61,M=7|35,N=7|67,memory=sliced
    - 4 of kleidiai-dynamic-f16/inputs=hee42419d8a61,K=1,N=19,clamp=null

- backend: kleidiai:matmul_clamp_f16_qai8dxp4x4_qsi8cxp4x4_16x4_neon_dotprod
  reason: 'kleidiai-f16-pack-mixes-zero-points: Packing four rows of f16 in runs of 4 adds one
    row''s zero point to another''s codes. Both f16_qai8dxp4x4 kernels are then wrong.'
  recorded:
    mismatch:
    - 12 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs8+axis:0_shape:N+dtype:f32,K=17,M=7|17|35
    - kleidiai-f16-pack-mixes-zero-points

- backend: ['kleidiai:matmul_clamp_f32_qsi8d32p1vlx4_qsi4c32p4vlx4_1vlx4vl_sme2_mopa', 'kleidiai:matmul_clamp_f32_qsi8d32p1vlx4_qsi4c32p4vlx4_1vlx4vl_sme_mopa']
  reason: 'kleidiai-pack-ignores-stride: kai_lhs_quant_pack_qsi8d32p_f32_neon ignores lhs_stride.'
  recorded:
    mismatch:
    - 15 of kleidiai-dynamic-f32/inputs=hee42419d8a61,M=2|7|17|35,memory=sliced
    - kleidiai-pack-ignores-stride

- backend: kleidiai:matmul_clamp_f32_qsi8d32p1vlx4_qsi4c32p4vlx4_1vlx4vl_sme2_mopa
  reason: 'kleidiai-one-sided-clamp: The SME2 qsi8d32p by qsi4c32p kernel skips a clamp that
    has one open limit, unless the stack beside its flag holds something.'
  flaky: true
  recorded:
    mismatch:
    - 6 of kleidiai-dynamic-f32/inputs=hee42419d8a61,threads=1,clamp=0xinf
    - kleidiai-one-sided-clamp

- backend: ['kleidiai:matmul_clamp_f32_qai8dxp1vlx4_qsi4c32p4vlx4_1vlx4vl_sme2_mopa', 'kleidiai:matmul_clamp_f32_qai8dxp1x4_qsi4c32p4vlx4_1x4vl_sme2_dot']
  reason: 'kleidiai-kxn-pack-overread: The routine that packs K x N blocks for SME reads 16
    columns, however many there are.'
  recorded:
    overrun:
    - kleidiai-dynamic-f32/inputs=hd27daf573c7e,K=1,M=17,N=19,threads=3,memory=sliced,clamp=null,fill=exact
    - kleidiai-dynamic-f32/inputs=hd27daf573c7e,K=17,M=7,N=19,threads=1,memory=dense,clamp=-0.5x2,fill=random
    - kleidiai-dynamic-f32/inputs=hd27daf573c7e,K=17,M=35,N=7,threads=3,memory=dense,clamp=null,fill=random
    - kleidiai-dynamic-f32/inputs=hd27daf573c7e,K=17,M=35,N=19,threads=1,memory=dense,clamp=0xinf,fill=exact
    - 2 of kleidiai-dynamic-f32/inputs=hd27daf573c7e,M=1,memory=dense,fill=random
    - 4 of kleidiai-dynamic-f32/inputs=hd27daf573c7e,N=1|67,threads=1,memory=dense,fill=random|sparse
    - 2 of kleidiai-dynamic-f32/inputs=hd27daf573c7e,N=7,threads=1,clamp=null|-0.5x2,fill=exact
    - 4 of kleidiai-dynamic-f32/inputs=hd27daf573c7e,N=67,threads=1,fill=random
    - 3 of kleidiai-dynamic-f32/inputs=hee42419d8a61,K=1,M=1|17|35,threads=3,memory=sliced,fill=exact
    - kleidiai-dynamic-f32/inputs=hee42419d8a61,K=1,M=7,N=67,threads=1,memory=sliced,clamp=null,fill=exact
    - 2 of kleidiai-dynamic-f32/inputs=hee42419d8a61,N=7,threads=1,fill=exact
    - kleidiai-kxn-pack-overread

- backend: ['kleidiai:matmul_clamp_f32_bf16p1x4_bf16p12x4b_1x36_neon_dot', 'kleidiai:matmul_clamp_f32_bf16p2vlx2_bf16p2vlx2_2vlx2vl_sme2_mopa',
    'kleidiai:matmul_clamp_f32_bf16p2vlx2_bf16p2vlx2_2vlx2vl_sme_mopa', 'kleidiai:matmul_clamp_f32_bf16p8x4_bf16p12x4b_8x12_neon_mmla',
    'kleidiai:matmul_clamp_f32_f32_f32p2vlx1b_1x8vl_sme_mla', 'kleidiai:matmul_clamp_f32_f32_f32p2vlx1b_1x16vl_sme2_mla',
    'kleidiai:matmul_clamp_f32_f32_f32p4vlx1b_6x4vl_sve_mla', 'kleidiai:matmul_clamp_f32_f32_f32p4vsx1bf32_1x32vs_sme2_mla',
    'kleidiai:matmul_clamp_f32_f32_f32p8x1biasf32_6x8x4_neon_mla', 'kleidiai:matmul_clamp_f32_f32_f32p16vlx1b_1x16vl_sme2_mla',
    'kleidiai:matmul_clamp_f32_f32_f32p16x1b_6x16_neon_mla', 'kleidiai:matmul_clamp_f32_f32_f32p16x1b_6x16_neon_mla_cortexa55',
    'kleidiai:matmul_clamp_f32_f32p2vlx1_f32p2vlx1b_2vlx2vl_sme_mopa', 'kleidiai:matmul_clamp_f32_f32p2vlx1_f32p2vlx1biasf32_sme2_mopa',
    'kleidiai:matmul_clamp_f32_f32p4vsx1_f32p4vsx1bf32_8vsx8vs_sme2_mopa']
  reason: 'kleidiai-empty-sum: With a K of 0, the routines and kernels for floats and plain
    bytes take one step all the same, and read past B.'
  recorded:
    overrun:
    - kleidiai-empty-sum

- backend: ['kleidiai:matmul_clamp_f16_qai8dxp4x4_qsi4cxp4x4_16x4_neon_dotprod', 'kleidiai:matmul_clamp_f16_qai8dxp4x8_qsi4cxp4x8_16x4_neon_i8mm']
  reason: 'kleidiai-f16-pack-truncates: Packing four rows of f16 truncates their codes, where
    fewer rows are rounded. No rounding is documented.'
  recorded:
    mismatch:
    - kleidiai-f16-pack-truncates

- backend: kleidiai:matmul_clamp_f16_qai8dxp4x8_qsi4cxp4x8_16x4_neon_i8mm
  reason: 'kleidiai-f16-pack-truncates: Packing four rows of f16 truncates their codes, where
    fewer rows are rounded. No rounding is documented.'
  recorded:
    mismatch:
    - 2 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs4+axis:0_shape:N+dtype:f32,K=17,M=7,memory=sliced,fill=exact
    - 4 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs4+axis:0_shape:N+dtype:f32,K=17,M=17|35,fill=exact
    - kleidiai-dynamic-f16/inputs=hd27daf573c7e,K=1,M=17,N=19,threads=3,memory=sliced,clamp=null,fill=exact
    - 4 of kleidiai-dynamic-f16/inputs=hd27daf573c7e|hee42419d8a61,M=7,memory=sliced,fill=exact
    - 8 of kleidiai-dynamic-f16/inputs=hee42419d8a61,K=1,M=7|17|35,fill=exact

- backend: kleidiai:matmul_clamp_f16_qai8dxp4x8_qsi8cxp4x8_16x4_neon_i8mm
  reason: 'kleidiai-f16-pack-truncates: Packing four rows of f16 truncates their codes, where
    fewer rows are rounded. No rounding is documented.'
  recorded:
    mismatch:
    - 6 of kleidiai-dynamic-f16/inputs=Mx2.K+2_shape:Nx2.K+2+dtype:qs8+axis:0_shape:N+dtype:f32,K=17,M=7|17|35,fill=exact
    - kleidiai-f16-pack-mixes-zero-points

- backend: kleidiai:matmul_clamp_f32_bf16p1x4_bf16p12x4b_1x36_neon_dot
  reason: 'kleidiai-bf16-tail-truncates: Built with gcc 12, the last K % 4 elements of a row
    are truncated to bf16, and the rest rounded.'
  recorded:
    mismatch:
    - kleidiai-bf16-tail-truncates
    - 2 of kleidiai-plain/K=1,M=35
    - 2 of kleidiai-plain/M=35,threads=1,fill=random
    - 3 of kleidiai-plain/inputs=MxK_KxN_N,K=1,memory=dense,fill=random
    - kleidiai-special/dtype=f32

- backend: ['kleidiai:matmul_clamp_f16_f16_f16p2vlx2b_1x16vl_sme2_dot', 'kleidiai:matmul_clamp_f16_f16p2vlx2_f16p2vlx2_2vlx2vl_sme2_mopa']
  reason: 'kleidiai-nan-becomes-minimum: The SME2 kernels for floats turn NaN into the clamp''s
    minimum. No rule for NaN is documented.'
  recorded:
    mismatch:
    - kleidiai-special/dtype=f16

- backend: ['kleidiai:matmul_clamp_f32_bf16p2vlx2_bf16p2vlx2_2vlx2vl_sme2_mopa', 'kleidiai:matmul_clamp_f32_f32_f32p2vlx1b_1x16vl_sme2_mla',
    'kleidiai:matmul_clamp_f32_f32_f32p16vlx1b_1x16vl_sme2_mla', 'kleidiai:matmul_clamp_f32_f32p2vlx1_f32p2vlx1biasf32_sme2_mopa',
    'kleidiai:matmul_clamp_f32_f32p4vsx1_f32p4vsx1bf32_8vsx8vs_sme2_mopa']
  reason: 'kleidiai-nan-becomes-minimum: The SME2 kernels for floats turn NaN into the clamp''s
    minimum. No rule for NaN is documented.'
  recorded:
    mismatch:
    - kleidiai-nan-becomes-minimum
    - kleidiai-special/dtype=f32

- backend: ['kleidiai:matmul_clamp_f32_qsi8d32p1vlx4_qsi4c32p4vlx4_1vlx4vl_sme_mopa', 'kleidiai:matmul_clamp_f32_qsi8d32p1x4_qsi4c32p4vlx4_1x4vl_sme_dot']
  reason: 'kleidiai-small-scales-lose-digits: Packing 4-bit blocks for SME keeps a 16th of each
    scale in f16. No accuracy is documented.'
  recorded:
    mismatch:
    - kleidiai-small-scales-lose-digits

- backend: ['kleidiai:matmul_clamp_f32_bf16p1x4_bf16p12x4b_1x36_neon_dot', 'kleidiai:matmul_clamp_f32_bf16p2vlx2_bf16p2vlx2_2vlx2vl_sme2_mopa',
    'kleidiai:matmul_clamp_f32_bf16p2vlx2_bf16p2vlx2_2vlx2vl_sme_mopa', 'kleidiai:matmul_clamp_f32_bf16p8x4_bf16p12x4b_8x12_neon_mmla']
  reason: 'kleidiai-bf16-pads-with-first-row: Packing bf16 weights pads K with their first row,
    so an infinity there becomes NaN. No rule for infinities is documented.'
  recorded:
    mismatch:
    - kleidiai-bf16-pads-with-first-row

- backend: kleidiai:matmul_clamp_f32_f32p4vsx1_f32p4vsx1bf32_8vsx8vs_sme2_mopa
  reason: 'kleidiai-clamps-unasked: Without its flag for a clamp, the SME2 f32p4vsx1 kernel still
    turns an infinity into the largest number. No rule for infinities is documented.'
  recorded:
    mismatch:
    - kleidiai-bf16-pads-with-first-row
    - kleidiai-clamps-unasked
