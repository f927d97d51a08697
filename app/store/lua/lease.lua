-- Each worker's field holds "<expiry> <who is present>", timed by Redis's clock alone.
local leases = KEYS[4]
local present, keep_ms = ARGV[1], tonumber(ARGV[2])
local worker, channel_prefix, code = ARGV[3], ARGV[4], ARGV[5]

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local before = string.match(redis.call('HGET', leases, worker) or '', '^%d+ (.*)$') or ''
if present == '' then
  redis.call('HDEL', leases, worker)
else
  redis.call('HSET', leases, worker, string.format('%.0f ', now + keep_ms) .. present)
  if redis.call('PTTL', leases) < keep_ms then
    redis.call('PEXPIRE', leases, keep_ms)
  end
end

local others = {}
local fields = redis.call('HGETALL', leases)
for index = 1, #fields, 2 do
  local other = fields[index]
  local expiry, theirs = string.match(fields[index + 1], '^(%d+) (.*)$')
  if (tonumber(expiry) or 0) <= now then
    redis.call('HDEL', leases, other)
  elseif other ~= worker then
    table.insert(others, theirs)
    if present ~= before then
      redis.call('PUBLISH', channel_prefix .. other, code)
    end
  end
end
return others
