"""ONNX models as cases. Only this package needs onnx and NumPy."""
