"""The game and the networks as numba kernels. Importing a module here compiles it."""
