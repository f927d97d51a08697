local leases = KEYS[4]
local message, worker, channel_prefix = ARGV[1], ARGV[2], ARGV[3]

for _, other in ipairs(redis.call('HKEYS', leases)) do
  if other ~= worker then
    redis.call('PUBLISH', channel_prefix .. other, message)
  end
end
