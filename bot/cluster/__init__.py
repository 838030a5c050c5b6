"""`ddz run` as one worker of several, with a client for each shard that it leases."""
