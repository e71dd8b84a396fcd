#!/bin/sh
# Runs a command where only loopback can be reached, if this system allows that.
if unshare --net --map-root-user ip link set lo up 2>/dev/null; then
    exec unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh "$@"
fi
echo "The network cannot be shut off here. Only their settings keep the agents off it." >&2
exec "$@"
