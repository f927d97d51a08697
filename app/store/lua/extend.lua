-- GT leaves alone a key that would last longer as it is.
for _, key in ipairs(KEYS) do
  redis.call('PEXPIRE', key, ARGV[1], 'GT')
end
