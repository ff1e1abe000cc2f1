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

/* Element-wise */

/* Data movement */

/* Conversion */
