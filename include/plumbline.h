/* The Plumbline backend interface. This header is all that a backend needs.
 *
 * A backend is a shared object that exports plumb_backend_entry(). The harness loads it in a
 * worker process and, for each variant, calls from one thread:
 *
 *     create, configure (once or more), run (any number of times), destroy
 *
 * Operators and attributes have their ONNX names and meanings (opset 24). A struct that starts
 * with `size` may grow at its end: `size` is its sizeof in the program that filled it in. */
#ifndef PLUMBLINE_H
#define PLUMBLINE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PLUMB_INTERFACE_VERSION 1
#define PLUMB_MAX_RANK 8
#define PLUMB_MAX_THREADS 1024
#define PLUMB_MAX_STEPS 8
#define PLUMB_WORKSPACE_ALIGNMENT 64
#define PLUMB_MAX_PARTS 4
#define PLUMB_MAX_KERNELS 1024

typedef enum {
    PLUMB_OK = 0,
    PLUMB_UNSUPPORTED = 1, /* A valid problem that this backend does not implement. */
    PLUMB_INVALID = 2,     /* A problem that the operator forbids, a wrong output shape included. */
    PLUMB_FAILED = 3       /* The backend broke down: no memory, no threads. */
} plumb_status;

/* Where a call that does not answer PLUMB_OK says why, as a C string. */
typedef struct {
    char text[256];
} plumb_message;

/* Answer PLUMB_UNSUPPORTED to a value that you do not know: the list may grow. A name with a Q is
 * a code, which always has a scale. */
typedef enum {
    PLUMB_F32 = 0,
    PLUMB_F16 = 1,
    PLUMB_S32 = 2,
    PLUMB_QU8 = 3,
    PLUMB_QS8 = 4,
    PLUMB_S64 = 5,
    /* The rest need PLUMB_FEATURE_MORE_TYPES. */
    PLUMB_BF16 = 6,
    PLUMB_F8E4M3 = 7, /* ONNX's float8e4m3fn: up to 448, with NaN and no infinity. */
    PLUMB_F8E5M2 = 8,
    PLUMB_F4E2M1 = 9, /* Up to 6, with neither. */
    PLUMB_BOOL = 10,  /* A byte that is 0 or 1. */
    PLUMB_S8 = 11,
    PLUMB_U8 = 12,
    PLUMB_S16 = 13,
    PLUMB_QS16 = 14,
    PLUMB_QS4 = 15, /* Two's complement, as all signed codes are. */
    PLUMB_QU4 = 16,
    PLUMB_QS2 = 17,
    PLUMB_QU2 = 18
} plumb_dtype;

/* A type that holds each of a tensor's scales and offsets exactly. E8M0 is the powers of two. */
typedef enum {
    PLUMB_SCALE_F32 = 0,
    PLUMB_SCALE_F16 = 1,
    PLUMB_SCALE_BF16 = 2,
    PLUMB_SCALE_E8M0 = 3
} plumb_scale_dtype;

/* The stored order of the axes. PLUMB_NHWC stores logical axis 1 last and keeps the others in
 * order, for weights too. A tensor of rank 2 or less is always PLUMB_NCHW. */
typedef enum { PLUMB_NCHW = 0, PLUMB_NHWC = 1 } plumb_layout;

/* A border, in elements. Left and right lie on the last stored axis, top and bottom on the one
 * before it. Every plane of those two axes has a border of its own. */
typedef struct {
    int64_t left, right, top, bottom;
} plumb_padding;

/* The tensor is not allocated yet, so its padding can still grow. See plumb_plan. */
#define PLUMB_TENSOR_RESIZABLE 1U

/* Element (i0, i1, ...) lies at address + i0 * strides[0] + i1 * strides[1] + ...
 *
 * The last stored axis is contiguous. The other strides are any positive multiples of the
 * element size, in any order, such that no two elements overlap; they can exceed 2^32. An
 * address is aligned to the element size and no further. Memory between elements belongs to
 * someone else, and may be unmapped. Each tensor of a problem has its own layout.
 *
 * Elements of under 8 bits are packed along the last stored axis, whose stride is then 0: element i
 * of a row lies i * bits on from the row's first byte, the lower bits first. The spare bits of a
 * row's last byte hold garbage, and in an output they may be written. Left and right borders count
 * bytes. */
typedef struct {
    uint64_t size;
    plumb_dtype dtype;
    plumb_layout layout;
    int32_t rank;                    /* 0 is a scalar. */
    uint32_t flags;                  /* PLUMB_TENSOR_* */
    int64_t shape[PLUMB_MAX_RANK];   /* Logical (N, C, H, W) in either layout. May hold 0. */
    int64_t strides[PLUMB_MAX_RANK]; /* In bytes, by logical axis. */
    plumb_padding padding;           /* The border that exists. See plumb_plan for its use. */

    /* A code means (code - zero_point) * scale. The count is 0 for a plain tensor, 1 for one
     * scale, and shape[quantized_axis] for a scale per channel. The s32 bias of a quantized
     * operator has scales too: by default the input's times the weights'. */
    int64_t scale_count;
    const float *scales;
    const int32_t *zero_points;
    int32_t quantized_axis; /* -1 unless the scales are per channel or block. */

    /* These are 0 unless the backend has PLUMB_FEATURE_BLOCK_SCALES. Scales and offsets may then be
     * any finite number in an input, and a float of 8 or 4 bits may have scales, with zero points
     * of 0.
     *
     * With a block_size, so many elements along quantized_axis share a scale, or fewer in the last
     * block. The scales are then row-major, in the logical shape with that axis divided. */
    int64_t block_size;
    const float *offsets; /* If not NULL, one for each scale: a code means code * scale + offset. */
    plumb_scale_dtype scale_dtype;
} plumb_tensor;

typedef enum { PLUMB_INTS = 0, PLUMB_FLOATS = 1, PLUMB_TEXT = 2 } plumb_attribute_kind;

/* In ONNX it is a list, even if it holds one number. */
#define PLUMB_ATTRIBUTE_LIST 1U
/* Plumbline has added it to the operator, and ONNX does not know it. */
#define PLUMB_ATTRIBUTE_EXTENSION 2U

/* A single number is a list of one. */
typedef struct {
    uint64_t size;
    const char *name;
    plumb_attribute_kind kind;
    int64_t count; /* Of ints or floats. */
    const int64_t *ints;
    const double *floats;
    const char *text;

    /* Read these only if `size` reaches them. */
    uint32_t flags;     /* PLUMB_ATTRIBUTE_* */
    int32_t onnx_input; /* If not 0, an ONNX node takes it as the input at this position. */
} plumb_attribute;

/* A valid problem's attributes as the oracle works them out, for a backend that would rather not.
 *
 * Every default is filled in, and lists have their full length. Only an attribute whose absence has
 * a meaning of its own, such as clamp, may be missing. Axes count from 0, and Slice's starts are
 * clamped to their axis. A window has a kernel_shape and explicit pads, none negative: auto_pad is
 * NOTSET, and output_shape has become pads and output_padding, which may then reach the stride.
 *
 * What a backend takes from here is not tested. To test a library's own defaults, padding rules and
 * validation, give it the problem's attributes. */
typedef struct {
    uint64_t size;
    int32_t attribute_count;
    const plumb_attribute *const *attributes;
} plumb_resolved;

/* A box in the output's logical coordinates. It may reach outside the output, on either side,
 * or miss it. Compute the part that lies inside, and leave every other element untouched. A
 * problem with several outputs has none. */
typedef struct {
    int64_t start[PLUMB_MAX_RANK];
    int64_t shape[PLUMB_MAX_RANK];
} plumb_region;

/* An operator that a fused kernel applies to the result so far, which is its first operand and has
 * the output's shape. That running value is real. Between steps it may be rounded to f32, or to the
 * type of the first input or of the output if that is f16 or bf16. */
typedef struct {
    uint64_t size;
    const char *op;
    /* Its other operands are so many of the problem's inputs, from this one on. They are real or
     * 8-bit codes, whatever the other tensors are. An omitted one is NULL. */
    int32_t first_input;
    int32_t input_count;
    int32_t attribute_count;
    const plumb_attribute *const *attributes;
    const plumb_resolved *resolved; /* NULL if the problem is invalid. */
} plumb_step;

typedef struct plumb_kernel plumb_kernel;

/* The problem, and all that it points to, is overwritten as soon as configure returns. */
typedef struct {
    uint64_t size;
    const char *op;
    int32_t input_count;
    int32_t output_count;
    int32_t attribute_count;
    int32_t threads;                          /* 1 to PLUMB_MAX_THREADS, whatever the cores. */
    const plumb_tensor *const *inputs;        /* In ONNX order. An omitted input is NULL. */
    const plumb_tensor *const *outputs;       /* Likewise. The first is never NULL. */
    const plumb_attribute *const *attributes; /* One that is absent has its ONNX default. */
    const plumb_region *region;               /* NULL for the whole output. */
    /* NULL if the problem is invalid. Read it only if `size` reaches it. */
    const plumb_resolved *resolved;
    /* With steps, `op` is all the names joined, as in "MatMul+Add+Relu". The attributes above are
     * then the first operator's, and so are the inputs before the first step's first_input. */
    int32_t step_count; /* At most PLUMB_MAX_STEPS. */
    const plumb_step *const *steps;
    /* The one to use, if the backend lists kernels. It is the backend's own, and stays as it is. */
    const plumb_kernel *kernel;
} plumb_problem;

/* What a configured operator needs. It arrives with every need at zero.
 *
 * State the border that the kernel touches around each tensor. As far as the tensor has that
 * border, run may read and write it, an input's too, and finds garbage there. If a tensor was
 * PLUMB_TENSOR_RESIZABLE, the harness then lays it out and configures again with the final
 * strides and padding. Those may fall short of the request: then take a path that needs no
 * border, or answer PLUMB_UNSUPPORTED. */
typedef struct {
    uint64_t size;
    uint64_t workspace_bytes;
    plumb_padding *input_padding;  /* One for each input. */
    plumb_padding *output_padding; /* One for each output. */
    /* Set to 1 if run may be given the first input's address for a first output that has the same
     * shape, strides and element size. */
    int32_t allows_in_place;
    /* More workspace, in parts that each lie between guards of their own: one for each packed
     * operand, say. */
    uint64_t part_bytes[PLUMB_MAX_PARTS];
    /* A backend that dispatches may name the kernel that it has chosen, in up to 127 bytes. The
     * text is copied when configure returns. */
    const char *kernel;
} plumb_plan;

/* `thread` is below the problem's thread count. No two running tasks have the same one. */
typedef void plumb_task(void *context, int64_t task, int32_t thread);

/* The harness wants to see the tasks, so use this executor even if you have threads. */
#define PLUMB_EXECUTOR_PREFERRED 1U

/* Threads that a backend may use instead of its own. */
typedef struct plumb_executor {
    uint64_t size;
    int32_t threads;
    uint32_t flags; /* PLUMB_EXECUTOR_* */
    /* Runs tasks 0 to count - 1 in any order, and returns when all have ended. A task must not
     * wait for another, nor call parallel_for. Tasks on different threads must not write
     * the same byte of an output or of the workspace, nor read what the other writes. */
    void (*parallel_for)(const struct plumb_executor *executor, int64_t count, plumb_task *task,
                         void *context);
} plumb_executor;

/* The run follows a good one, with no configure between them. Every input but the first has the
 * address and the data that it had then, and the workspace is as that run left it. So weights that
 * were packed need no packing again. A backend may ignore this. */
#define PLUMB_RUN_SAME_WEIGHTS 1U

/* Addresses and data, weights included, may differ from one run to the next. The outputs and
 * the workspace hold garbage. */
typedef struct {
    uint64_t size;
    const void *const *inputs; /* Of element (0, 0, ...). NULL for an omitted input. */
    void *const *outputs;      /* Likewise. */
    void *workspace;           /* Exactly workspace_bytes, aligned to PLUMB_WORKSPACE_ALIGNMENT. */
    const plumb_executor *executor;
    uint32_t flags;               /* PLUMB_RUN_*. Read it only if `size` reaches it. */
    void *parts[PLUMB_MAX_PARTS]; /* As `workspace` is, for each of part_bytes; or NULL for 0. */
} plumb_arguments;

/* What the backend does differently. The bounds follow from it, and every report prints it.
 *
 *     accumulator            f32, f64, f16, bf16: the type of floating-point sums
 *     operands               f32, f16, tf32, bf16: what a product rounds its factors to
 *     rounding               nearest; bfdot: a product's sums round to odd, and flush denormals
 *     input_quantization     no; or what a product does to a real first operand beside narrow
 *                            weights, as in "qs8, block 32, symmetric, f16". The words are the
 *                            codes; tensor, row or block N; symmetric or asymmetric; and the type
 *                            of the scale
 *     arithmetic             f32, f16: the type of the other steps, and of their constants
 *     quantized_accumulator  s32, f32
 *     winograd               no, 4, 6, 8: the widest transformed tile; F(4, 3) has 6
 *     exp_ulps               4, or any whole number. Also log_, tanh_, erf_ and sigmoid_ulps
 *     accuracy               relative; absolute: those ULPs are of 1 where the value is less
 *     softmax                subtracts_first; scales_first: exp2(x * log2(e) - max * log2(e))
 *     variance               two_pass; one_pass: the mean square less the squared mean
 *     flush_denormals        no, yes
 *     nan                    propagated; ignored by minima and maxima; unspecified
 *     requantization         even; nearest (a tie goes either way); double (rounds twice)
 *     overread_bytes         0 to 4096: may be read, never written, after a tensor's end
 *     note...                Any name that starts so carries free text
 *
 * The first value is the default. Operators and types in parentheses limit a declaration, as in
 * {"exp_ulps(Softmax, Exp, f32)", "16"}. Of two that apply, the later wins. Any other name or value
 * stops the backend from loading. There may be 32, with up to 255 bytes in a name or value. */
typedef struct {
    const char *name;
    const char *value;
} plumb_declaration;

/* One of a backend's micro-kernels. Each is run on every variant that it takes, as if it were a
 * backend of its own. */
struct plumb_kernel {
    uint64_t size;
    const char *name;  /* Up to 127 letters, digits and any of _ . + - */
    const char *needs; /* As in plumb_backend, and on top of those. May be NULL. */
    const plumb_declaration *declarations; /* They follow the backend's. May be NULL. */
    const void *data;                      /* For the backend's own use. */
};

/* Kinds of problem that a backend would misread if it did not look for them. Unless it sets the
 * flag, the harness answers "unsupported" in its place. With the flag, it may still refuse any. */

/* Types past PLUMB_S64, and PLUMB_S64 for anything but an index. */
#define PLUMB_FEATURE_MORE_TYPES 1U
/* Conv, ConvTranspose, Gemm, MatMul and Gather with operands, bias and result of unlike types, or
 * with scales along an axis of the first input. */
#define PLUMB_FEATURE_MIXED_TYPES 2U
/* The fields of plumb_tensor from block_size on, and scales on floats. */
#define PLUMB_FEATURE_BLOCK_SCALES 4U
/* An output_count above 1. */
#define PLUMB_FEATURE_SEVERAL_OUTPUTS 8U
/* Resize with mode cubic, antialias or tf_crop_and_resize, and Pow of integers to a real power. */
#define PLUMB_FEATURE_MORE_FORMS 16U

/* A feature of another kind: run may answer PLUMB_UNSUPPORTED too, for a library that tells only
 * when it is called. The harness then learns what the backend takes by running it. */
#define PLUMB_FEATURE_REFUSES_IN_RUN 32U

typedef struct {
    uint64_t size;
    uint32_t interface_version; /* PLUMB_INTERFACE_VERSION */
    const char *name;
    const char *description;               /* One line, with the library's version. */
    const plumb_declaration *declarations; /* Ends with a NULL name. May be NULL. */

    /* Whether this processor can run the backend. Called once, first. May be NULL. */
    plumb_status (*probe)(plumb_message *message);

    /* Makes the state of one operator. NULL means no memory. */
    void *(*create)(void);

    /* Validates the problem, then copies all that run needs. After any answer but PLUMB_OK,
     * the last good configuration stays in force. */
    plumb_status (*configure)(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message);

    /* Computes the outputs, and returns when they are complete. It leaves the inputs, and the
     * rounding and denormal modes of the harness's threads, as it found them. */
    plumb_status (*run)(void *state, const plumb_arguments *arguments, plumb_message *message);

    void (*destroy)(void *state);

    uint64_t features; /* PLUMB_FEATURE_* */

    /* What the processor must have, in the words of `plumbline cpus`, as in "dotprod i8mm". An
     * emulated backend is then given such a processor. May be NULL. */
    const char *needs;

    /* The kernel at an index from 0, or NULL past the last. Called before probe. May be NULL. */
    const plumb_kernel *(*kernel_at)(int32_t index);
} plumb_backend;

__attribute__((visibility("default"))) const plumb_backend *plumb_backend_entry(void);

#ifdef __cplusplus
}
#endif

#endif
