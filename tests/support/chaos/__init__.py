"""Games on several workers, while workers and servers fail."""
