-- Redis keeps a script's earlier writes if a later one fails, so all checks come first.
local room, log, chat, leases, index = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]
local expected, version, revision, snapshot, keep_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local log_entry, new_log, chat_entry, chat_kept = ARGV[6], ARGV[7], ARGV[8], ARGV[9]
local worker, channel_prefix, code, due = ARGV[10], ARGV[11], ARGV[12], ARGV[13]

-- A room notes that it is in the index of due times, so that the others' saves never touch that.
local current, indexed = unpack(redis.call('HMGET', room, 'revision', 'indexed'))
current = current or ''
if current ~= expected then
  return current == revision and 1 or 0
end
-- These raise if a key holds something else than it should.
redis.call('LLEN', log)
redis.call('LLEN', chat)
if indexed or due ~= '' then
  redis.call('ZCARD', index)
end
local workers = redis.call('HKEYS', leases)

-- A full Redis refuses only a script's first write, and only if that one can take memory.
redis.call('HSET', room, 'version', version, 'revision', revision, 'snapshot', snapshot)
if due ~= '' then
  redis.call('HSET', room, 'indexed', 1)
  redis.call('ZADD', index, due, code)
elseif indexed then
  redis.call('HDEL', room, 'indexed')
  redis.call('ZREM', index, code)
end
if new_log == '1' then
  redis.call('DEL', log)
end
if log_entry ~= '' then
  redis.call('RPUSH', log, log_entry)
end
if chat_entry ~= '' then
  redis.call('RPUSH', chat, chat_entry)
  redis.call('LTRIM', chat, -chat_kept, -1)
end
for _, key in ipairs({room, log, chat}) do
  redis.call('PEXPIRE', key, keep_ms)
end
for _, other in ipairs(workers) do
  if other ~= worker then
    redis.call('PUBLISH', channel_prefix .. other, code .. ' ' .. revision)
  end
end
return 1
