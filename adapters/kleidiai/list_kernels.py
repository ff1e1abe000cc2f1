"""Writes the C list that kernels.h declares, for the KleidiAI in a folder.

Usage: list_kernels.py SOURCE

A kernel's name says what it computes, and the library's table says which routines pack for it.
Each call is written from its header, by the names of its parameters. So a kernel that is added to
the table is listed too.
"""
import re
import sys
from pathlib import Path

DTYPES = {"f32": "F32", "x32": "F32", "f16": "F16", "x16": "F16", "bf16": "BF16", "i32": "S32",
          "qai8": "QS8", "x8": "QS8"}
# What a parameter gets, unless that is the member of kai_call with its name.
ARGUMENTS = {
    "num_groups": "1", "extra_bytes": "0", "m_idx_start": "0", "lut": "NULL", "lut_arg": "NULL",
    "scale_dt": "kai_dt_bf16", "lhs_stride_row": "c->lhs_stride", "rhs_stride_row": "c->rhs_stride",
    "scalar_min": "c->clamp_min", "scalar_max": "c->clamp_max"}
# The members of `params`, by a part of its type's name.
PARAMS = {"requantize32": "c->min_value, c->max_value, c->output_zero_point",
          "qsi8cx_params": "c->lhs_zero_point, c->scale_multiplier",
          "qsu4c32s1s0_params": "1, 8, kai_dt_bf16", "": "1, (uint8_t)c->rhs_zero_point"}
QUERIES = "m_step n_step mr nr kr sr lhs_packed_offset rhs_packed_offset".split()
# A struct has none of these. One is packed for by a plain routine of bytes, which asks for them.
OF_STRUCTS = {"mr": "matmul_m_step(API, c)", "nr": "", "kr": "4", "sr": ""}
# Where the table names no routine or a wrong one for the input, those that the library's tests use.
CORRECTIONS = {"qsi8d32p.*_sve_": ["lhs_quant_pack_qsi8d32p_f32"],
               "qai8p8vsx4": ["lhs_pack_x8p2vlx4_x8_sme"],
               "f32_bf16p8x4": ["lhs_quant_pack_bf16p8x4_f32_neon",
                                "rhs_quant_pack_kxn_bf16p12x4biasf32_f32_neon"]}


def first(text: str, *choices: tuple[str, str]) -> str:
    """The value beside the first pattern that the text has."""
    return next((value for pattern, value in choices if re.search(pattern, text)), "")


def argument(parameter: str) -> str:
    name = parameter.split()[-1]
    if name != "params":
        return ARGUMENTS.get(name, f"c->{name}")
    struct = re.search(r"struct \w+", parameter)
    return f"&({struct[0]}){{{first(struct[0], *PARAMS.items())}}}" if struct else "NULL"


def needs(name: str) -> str:
    words = first(name, ("sve2p1", "sve2p1"), ("_sme2", "sme2"), ("_sme", "sme"),
                  # Unless it counts in vectors, an SVE kernel is written for one length.
                  (r"v[ls]_sve", "sve"), ("_sve", "sve sve256")).split()
    words += [word for pattern, word in [("dotprod$", "dotprod"), ("i8mm$", "i8mm"),
                                         ("bf16", "bf16"), ("_f16", "fp16")]
              if re.search(pattern, name)]
    return " ".join(words)


def declarations(name: str) -> dict[str, str]:
    found = {"input_quantization": first(name, ("qai8dxp", "qs8, row, asymmetric, f32"),
                                         ("qsi8d32p.*qai4c32p", "qs8, block 32, symmetric, f32"),
                                         ("qsi8d32p", "qs8, block 32, symmetric, f16")),
             "operands": first(name, ("_bf16p", "bf16"), ("_f32_f16p", "f16")),
             "rounding": first(name, ("_bf16p", "bfdot")),
             "accumulator": first(name, ("_f16_f16_f16p.*_mla|_f16_qsi8d32p.*_mopa", "f16")),
             "requantization": first(name, ("clamp_qai8", "nearest"))}
    return {key: value for key, value in found.items() if value}


class Listing:
    def __init__(self, source: Path) -> None:
        self.source = source
        self.headers = {path.stem[len("kai_"):]: path
                        for path in (source / "kai/ukernels/matmul").glob("*/kai_*.h")}
        self.structs = "".join(path.read_text(encoding="utf-8")
                               for path in (source / "kai/ukernels/matmul").glob("*.h"))
        self.lines: dict[str, None] = {'#include "adapters/kleidiai/structs.h"': None}

    def write(self, line: str) -> None:
        self.lines[line] = None

    def header_text(self, routine: str) -> str:
        return self.headers[routine].read_text(encoding="utf-8") if routine in self.headers else ""

    def function(self, routine: str, verb: str, in_struct: str) -> str:
        """Defines what calls kai_VERB_ROUTINE, and returns its name. If the routine is a struct of
        functions, the call is `in_struct`, of that struct."""
        name = f"{verb}_{routine}"
        # The table has the names of files, and some functions are named otherwise.
        exported = routine if f"kai_{routine}(" in self.structs else routine.replace(
            "rhs_pack", "matmul_pack_rhs")
        call = in_struct.replace("API", f"kai_{exported}()")
        if routine in self.headers:
            self.write(f"#include <{self.headers[routine].relative_to(self.source)}>")
            text = re.sub("//.*", "", self.header_text(routine))
            declared = re.search(rf"\bkai_{name}\s*\((.*?)\);", text, re.DOTALL)
            parameters = declared[1].split(",") if declared and declared[1] != "void" else []
            call = declared and f"kai_{name}({', '.join(map(argument, parameters))})" or ""
        if not call:
            return "NULL"
        kind, action = ("void", "") if verb == "run" else ("size_t", "return ")
        self.write(f"static {kind} {name}(const kai_call *c) {{ (void)c; {action}{call}; }}")
        return name

    def packer(self, name: str, side: str, kernel: str) -> str:
        is_nxk = int("_nxk_" in name)
        # The last of these in a name of the left side is what it reads, and the first on the right.
        plain = re.findall(r"_(f32|x32|f16|x16|bf16|x8)(?=_|$)", name)
        dtype = (first(kernel, ("_u8p", "U8"))
                 or side == "rhs" and first(name, ("_qs[iu]2", "QS2"), ("_q[sa][iu]4", "QS4"),
                                            ("_qsi8", "QS8"))
                 or DTYPES[plain[-1 if side == "lhs" else 0]])
        order = first(name, ("s16s0", "SCALED_BLOCKS"), ("qau4c32s0s1", "HIGH_FIRST"),
                      ("rhs_.*_q[sa][iu][248]", "LOW_FIRST"), ("", "AS_THEY_ARE"))
        signed = int(bool(re.search("qs4cx|_qsi4cx_|qsi8|qsu4cxs1s0", name)))
        unsigned = int(bool(re.search("qs4cx|q[sa]u[24]", name)))
        more = f", {is_nxk}" if side == "rhs" else ""
        size = self.function(name, f"get_{side}_packed_size", f"{side}_packed_size(API, c)")
        run = self.function(name, "run", f"{side}_run(API, c{more})")
        dense = int(bool(re.search("lhs_stride.*unused", self.header_text(name))))
        return (f'{{"{name}", PLUMB_{dtype}, {is_nxk}, {order}, {signed}, {unsigned}, {dense}, '
                f'{size}, {run}}}')

    def kernel(self, name: str, packers: list[str]) -> None:
        result, lhs = name.replace("clamp_", "").split("_")[1:3]
        for pattern, right in CORRECTIONS.items():
            if re.search(pattern, name):
                packers = [*(packer for packer in packers if "lhs_" not in packer), *right]
        # The table also offers a bias of either width to a kernel that reads one.
        packers = [packer for packer in packers
                   if f"bias{result}" in packer or "bias" not in packer]
        sides = [", ".join(self.packer(packer, side, name) for packer in packers
                           if f"{side}_" in packer) or "{0}" for side in ("lhs", "rhs")]
        scales = first(name, ("clamp_qai8", "STATIC_BY_COLUMN"), ("cxp", "BY_COLUMN"),
                       ("qai4c32p", "BLOCKS_WITH_OFFSETS"), ("qai8dxp.*c32p", "BF16_BLOCKS"),
                       ("c32p", "F16_BLOCKS"), ("", "NO_SCALES"))
        functions = [self.function(name, f"get_{what}",
                                   OF_STRUCTS.get(what, f"matmul_{what}(API, c)"))
                     for what in QUERIES]
        functions.append(self.function(name, "run", f"matmul_run(API, c, PLUMB_{DTYPES[result]})"))
        declared = "".join(f'{{"{key}", "{value}"}}, ' for key, value in declarations(name).items())
        self.write(f"static const plumb_declaration declared_{name}[] = {{{declared}{{0}}}};")
        self.write(f'static const kai_kernel {name} = {{{{sizeof(plumb_kernel), "{name}", '
                   f'"{needs(name)}", declared_{name}, &{name}}}, PLUMB_{DTYPES[result]}, '
                   f'PLUMB_{DTYPES.get(lhs, "F32")}, {scales}, {{{sides[0]}}}, {{{sides[1]}}}, '
                   f'{", ".join(functions)}}};')


def main(source: Path) -> None:
    listing, kernels = Listing(source), []
    for row in (source / "docs/microkernel_tables.md").read_text(encoding="utf-8").splitlines():
        names = re.findall(r"`kai_(\w+)`", row)
        # The table also has the tiles among which some kernels choose. Those cannot be called.
        if (row.startswith("|") and names and re.match("matmul_(?!pack)", names[0])
                and (names[0] in listing.headers or f"{names[0]}(" in listing.structs)):
            listing.kernel(names[0], names[1:])
            kernels.append(f"&{names[0]}")
    version = re.findall(r"^\s+VERSION (\S+)", (source / "CMakeLists.txt").read_text("utf-8"), re.M)
    listing.write(f'const char kai_version[] = "{version[0]}";')
    listing.write(f"const kai_kernel *const kai_kernels[] = {{{', '.join(kernels)}, NULL}};")
    print(*listing.lines, sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
