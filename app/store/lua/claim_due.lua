local index = KEYS[1]
local now, claimed_until = tonumber(ARGV[1]), ARGV[2]

local first = redis.call('ZRANGE', index, 0, 0, 'WITHSCORES')
if first[1] and tonumber(first[2]) <= now then
  redis.call('ZADD', index, claimed_until, first[1])
end
return first
