import pytest
from nacl.secret import SecretBox

from muretai_tui.wire import files


@pytest.mark.parametrize("data", [b"", b"notes"])
def test_a_file_is_one_secret_box_under_a_key_of_its_own(data):
    (key, sealed), (other_key, _) = files.seal(data), files.seal(data)
    assert SecretBox(bytes.fromhex(key)).decrypt(sealed) == data
    assert files.unseal(sealed, key, len(data), files.sha256(data)) == data
    assert len({key, other_key, files.file_id(key), files.file_id(other_key)}) == 4


def test_a_file_is_held_to_its_box_its_size_and_its_hash():
    key, sealed = files.seal(b"notes")
    right = {"sealed": sealed, "key": key, "size": 5, "digest": files.sha256(b"notes")}
    swapped = bytes(SecretBox(bytes.fromhex(key)).encrypt(b"nodes"))
    for change in [{"sealed": sealed[::-1]}, {"sealed": b""}, {"sealed": swapped}, {"size": 6}]:
        with pytest.raises(files.CorruptFile, match="corrupt"):
            files.unseal(**right | change)
    with pytest.raises(files.OversizedFile, match="larger than the 4 bytes"):
        files.unseal(**right | {"size": 4})
