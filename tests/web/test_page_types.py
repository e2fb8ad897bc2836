from scripts.page_types import TARGET, page_types


def test_the_pages_types_are_those_of_the_server():
    assert TARGET.read_text("utf-8") == page_types(), "run python -m scripts.page_types"
