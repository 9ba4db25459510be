import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wire import LAST, masked
from tornaloco.server.sockets.frames import (
    CLOSE,
    MAX_FRAME_BYTES,
    MORE,
    PING,
    TEXT,
    BadFrame,
    FrameReader,
    FrameTooBig,
    frame,
)


def read(*chunks):
    reader = FrameReader()
    return [found for chunk in chunks for found in reader.read(chunk)]


def test_the_examples_in_rfc_6455():
    assert read(bytes.fromhex("81 85 37fa213d 7f9f4d5158")) == [(TEXT, b"Hello")]
    assert frame(TEXT, b"Hello") == bytes.fromhex("81 05 48656c6c6f")
    assert frame(2, bytes(256))[:4] == bytes.fromhex("82 7e 0100")
    assert frame(2, bytes(65536))[:10] == bytes.fromhex("82 7f 0000000000010000")


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 65535, MAX_FRAME_BYTES])
def test_every_way_of_giving_a_size(size):
    assert read(masked(b"x" * size)) == [(TEXT, b"x" * size)]


@given(st.lists(st.tuples(st.binary(max_size=300), st.binary(min_size=4, max_size=4))), st.integers(1, 40))
def test_it_does_not_matter_where_the_stream_is_cut(messages, cut):
    stream = b"".join(masked(payload, mask=mask) for payload, mask in messages)
    chunks = [stream[at : at + cut] for at in range(0, len(stream), cut)]
    assert read(*chunks) == [(TEXT, payload) for payload, _ in messages]


def test_a_message_in_pieces_with_a_ping_among_them():
    frames = masked(b"He", TEXT), masked(b"?", LAST | PING), masked(b"l", MORE), masked(b"lo", LAST | MORE)
    assert read(*frames, masked(b"!")) == [
        (MORE, b""),
        (PING, b"?"),
        (MORE, b""),
        (TEXT, b"Hello"),
        (TEXT, b"!"),
    ]


@pytest.mark.parametrize(
    "stream",
    [
        pytest.param(frame(TEXT, b"Hello"), id="unmasked"),
        pytest.param(masked(b"", LAST | 0x40 | TEXT), id="compressed"),
        pytest.param(masked(b"", LAST | 0x3), id="unknown kind"),
        pytest.param(masked(b"", PING), id="a ping in pieces"),
        pytest.param(masked(bytes(126), LAST | CLOSE), id="a long close"),
        pytest.param(masked(b"lo", LAST | MORE), id="an end with no start"),
        pytest.param(masked(b"He", TEXT) + masked(b"Hi"), id="a start with no end"),
    ],
)
def test_a_broken_frame_is_refused(stream):
    with pytest.raises(BadFrame):
        read(stream)


def test_a_huge_frame_is_refused_at_its_header():
    with pytest.raises(FrameTooBig):
        read(bytes.fromhex("81 ff 7fffffffffffffff"))


def test_small_pieces_cannot_add_up_to_a_huge_message():
    with pytest.raises(FrameTooBig):
        read(masked(b"", TEXT), *[masked(bytes(1024), MORE)] * 65)
