"""The relay server. It stores sealed blobs and can read none."""
