"""Where the letters of other alphabets lie on a keyboard, for keys that the terminal names by letter only."""

_LAYOUTS = [
    ("йцукенгшщз фывапролд ячсмить і ў", "qwertyuiop asdfghjkl zxcvbnm s o"),  # Russian and its neighbours.
    ("ςερτυθιοπ ασδφγηξκλ ζχψωβνμ", "wertyuiop asdfghjkl zxcvbnm"),
    ("קראטוןםפ שדגכעיחלך זסבהנמצ", "ertyuiop asdfghjkl zxcvbnm"),
    ("ضصثقفغعهخح شسيبلاتنم ئءؤرىة", "qwertyuiop asdfghjkl zxcvnm"),
]
_PLACES = {letter: place for layout in _LAYOUTS for letter, place in zip(*layout, strict=True)}


def latin(key: str) -> str:
    """The Latin letter that is in this key's place, in the same case. Any other key is returned as it is."""
    place = _PLACES.get(key.lower())
    if place is None:
        return key
    return place.upper() if key.isupper() else place
