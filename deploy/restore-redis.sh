#!/bin/sh
# Make the backup on standard input the data of a stopped Redis 7. Run it in Redis's data folder.
set -eu

cat > restoring.rdb
# The first check passes a file with something after its end, and the second an empty one.
if ! { redis-check-rdb restoring.rdb && redis-check-aof restoring.rdb; } > /dev/null; then
    rm restoring.rdb
    echo "That is not a whole Redis backup. Nothing was changed." >&2
    exit 1
fi

if [ -d appendonlydir ]; then
    kept=$(mktemp -d before-restore.XXXXXX)
    mv appendonlydir "$kept"
    echo "The data that was here is kept in $kept."
fi

# With an append-only file Redis ignores dump.rdb, so the backup becomes that file's beginning.
mkdir appendonlydir
mv restoring.rdb appendonlydir/appendonly.aof.1.base.rdb
echo "file appendonly.aof.1.base.rdb seq 1 type b" > appendonlydir/appendonly.aof.manifest
echo "Restored."
