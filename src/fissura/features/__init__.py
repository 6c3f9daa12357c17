"""What is computed from an image alone, with NumPy and OpenCV."""
