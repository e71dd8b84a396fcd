from tests.far_side import fence, link, running, site  # noqa: F401
