from core.running.memory import memory_in_use


def test_one_large_block_is_counted():
    before = memory_in_use()
    block = b"x" * 2**26
    assert memory_in_use() - before > len(block) // 2
