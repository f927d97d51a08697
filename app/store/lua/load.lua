local room, log, chat = KEYS[1], KEYS[2], KEYS[3]
local since, limit = tonumber(ARGV[1]), tonumber(ARGV[2])

local version, revision, snapshot = unpack(redis.call('HMGET', room, 'version', 'revision', 'snapshot'))
if not revision then
  return false
end
version = tonumber(version) or 0
-- A change adds at most one entry to each list.
if since and since < version then
  limit = math.min(limit, version - since)
end
return {
  revision,
  snapshot or '',
  redis.call('LRANGE', log, -limit, -1),
  redis.call('LRANGE', chat, -limit, -1),
}
