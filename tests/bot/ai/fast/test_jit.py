from bot.ai.fast.jit import kernel


def test_a_kernel_compiles_where_no_cache_can_be_kept():
    """numba finds no folder for a function without a file, just as when all are read-only."""
    names = {}
    exec(compile("def twice(n): return 2 * n", "<nowhere>", "exec"), names)
    twice = kernel("i8(i8)")(names["twice"])
    assert twice(21) == 42
    assert twice.signatures and twice.stats.cache_path is None
