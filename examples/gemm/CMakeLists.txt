cmake_minimum_required(VERSION 3.16)
project(gemm C)
add_library(gemm gemm.c)

enable_testing()
find_package(Plumbline REQUIRED)
plumbline_add_test(conformance SOURCES backend.c LIBRARIES gemm OPS MatMul)
