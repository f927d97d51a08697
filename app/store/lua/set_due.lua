local room, index = KEYS[1], KEYS[2]
local code, expected, due = ARGV[1], ARGV[2], ARGV[3]

-- A key that holds something else than a room counts as no room.
local current = redis.pcall('HGET', room, 'revision')
if (type(current) == 'string' and current or '') ~= expected then
  return
end
if due == '' then
  redis.call('ZREM', index, code)
else
  redis.call('ZADD', index, 'XX', due, code)
end
