"""Between pixels and shapes. Pixel (x, y) covers x to x + 1 and y to y + 1."""
