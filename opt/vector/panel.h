/* Sixteen f32 in registers: one step of a panel, which NEON loads with one instruction.
 *
 * - A vpanel's vectors are `val`.
 * - vpanel_from_codes gives 16 s8, each plus its lane of `addends`.
 * - A vhalves holds 16 s16. vhalves_from_codes gives 8-bit codes less their zero point.
 * - vsums_add_products adds the products of one or two pairs of those to 16 s32, which lie in an
 *   order of their own. vsums_values gives them as f32, in order.
 * - VEC_HIDE(address) makes the compiler step from one panel to the next. That load takes no
 *   offset, so it is dearer to derive each address afresh. */
#ifndef OPT_VECTOR_PANEL_H
#define OPT_VECTOR_PANEL_H

#include "opt/vector/vector.h"

#if defined(__aarch64__)
#include "opt/vector/neon/panel.h"
#else
#include "opt/vector/avx2/panel.h"
#endif

#endif
