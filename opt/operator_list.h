/* One row an operator: the name of its opt_operator. backend.c includes this list twice. */

/* Convolution and matrix products */
OPT_OPERATOR(opt_conv)
OPT_OPERATOR(opt_conv_transpose)
OPT_OPERATOR(opt_gemm)
OPT_OPERATOR(opt_mat_mul)

/* Pooling */
OPT_OPERATOR(opt_max_pool)
OPT_OPERATOR(opt_average_pool)
OPT_OPERATOR(opt_lp_pool)
OPT_OPERATOR(opt_global_average_pool)
OPT_OPERATOR(opt_global_max_pool)

/* Reductions */
OPT_OPERATOR(opt_reduce_max)
OPT_OPERATOR(opt_reduce_min)
OPT_OPERATOR(opt_reduce_sum)
OPT_OPERATOR(opt_reduce_mean)
OPT_OPERATOR(opt_reduce_prod)
OPT_OPERATOR(opt_reduce_l2)
OPT_OPERATOR(opt_reduce_sum_square)
OPT_OPERATOR(opt_arg_max)
OPT_OPERATOR(opt_arg_min)

/* Normalisation */
OPT_OPERATOR(opt_softmax)
OPT_OPERATOR(opt_log_softmax)
OPT_OPERATOR(opt_batch_normalization)
OPT_OPERATOR(opt_instance_normalization)
OPT_OPERATOR(opt_layer_normalization)
OPT_OPERATOR(opt_rms_normalization)
OPT_OPERATOR(opt_lrn)
OPT_OPERATOR(opt_lp_normalization)

/* Element-wise */
OPT_OPERATOR(opt_add)
OPT_OPERATOR(opt_sub)
OPT_OPERATOR(opt_mul)
OPT_OPERATOR(opt_div)
OPT_OPERATOR(opt_minimum)
OPT_OPERATOR(opt_maximum)
OPT_OPERATOR(opt_pow)
OPT_OPERATOR(opt_prelu)
OPT_OPERATOR(opt_relu)
OPT_OPERATOR(opt_clip)
OPT_OPERATOR(opt_leaky_relu)
OPT_OPERATOR(opt_elu)
OPT_OPERATOR(opt_sigmoid)
OPT_OPERATOR(opt_tanh)
OPT_OPERATOR(opt_hard_swish)
OPT_OPERATOR(opt_gelu)
OPT_OPERATOR(opt_exp)
OPT_OPERATOR(opt_log)
OPT_OPERATOR(opt_sqrt)
OPT_OPERATOR(opt_abs)
OPT_OPERATOR(opt_neg)
OPT_OPERATOR(opt_floor)

/* Data movement */
OPT_OPERATOR(opt_resize)
OPT_OPERATOR(opt_pad)
OPT_OPERATOR(opt_transpose)
OPT_OPERATOR(opt_concat)
OPT_OPERATOR(opt_slice)
OPT_OPERATOR(opt_reshape)
OPT_OPERATOR(opt_gather)
OPT_OPERATOR(opt_depth_to_space)
OPT_OPERATOR(opt_space_to_depth)

/* Conversion */
OPT_OPERATOR(opt_quantize_linear)
OPT_OPERATOR(opt_dequantize_linear)
OPT_OPERATOR(opt_cast)
