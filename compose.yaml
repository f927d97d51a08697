# `docker compose up -d` serves Race Night on port 8000. docs/hosting.md explains the rest.
name: racenight

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, which the default does not

x-server: &server
  <<: *confined
  build: .
  init: true
  stop_grace_period: 15s
  depends_on:
    redis:
      condition: service_healthy

# A name without a value takes it from .env or the shell, if it is set there.
x-settings: &settings
  RACENIGHT_REDIS_URL: ${RACENIGHT_REDIS_URL:-redis://redis:6379/0}
  RACENIGHT_ROOM_PASSWORD:
  RACENIGHT_METRICS_TOKEN:
  RACENIGHT_TRUSTED_PROXIES:
  RACENIGHT_LOG_LEVEL:
  RACENIGHT_PUSH:
  RACENIGHT_PUSH_SERVICES:
  RACENIGHT_PUSH_CONTACT:
  RACENIGHT_BOT_DELAY:
  RACENIGHT_BOT_PROCESSES:
  RACENIGHT_REVIEW_PROCESSES:
  RACENIGHT_REVIEW_NICENESS:
  RACENIGHT_LOBBY_DAYS:
  RACENIGHT_GAME_DAYS:
  RACENIGHT_SLOW_DAYS:
  RACENIGHT_GROUP_DAYS:
  RACENIGHT_REPLAY_DAYS:
  RACENIGHT_COMMANDS_PER_SECOND:
  RACENIGHT_ROOMS_PER_MINUTE:
  RACENIGHT_GAMES_PER_DAY:
  RACENIGHT_WRONG_CODES_PER_MINUTE:
  RACENIGHT_SOCKETS_PER_ROOM:
  RACENIGHT_SOCKETS_PER_ADDRESS:
  RACENIGHT_MAX_ROOMS:
  RACENIGHT_REVIEW_QUEUE:
  RACENIGHT_REVIEWS_PER_ADDRESS:
  RACENIGHT_REVIEW_SECONDS:
  RACENIGHT_HELLO_SECONDS:
  RACENIGHT_HEARTBEAT_SECONDS:
  RACENIGHT_TUNE_COLLECTOR:

services:
  # The server on plain http. Its health check is in the Dockerfile.
  app:
    <<: *server
    environment: *settings
    networks: [default, store]
    ports:
      # Once there is a domain, plain http is for this machine only.
      - "${RACENIGHT_PORT:-${RACENIGHT_DOMAIN:+127.0.0.1:}8000}:8000"

  redis:
    <<: *confined
    image: redis:7-alpine
    user: redis
    # Every write is on disk before it is answered, and a full Redis refuses writes but drops nothing.
    command: >-
      redis-server --appendonly yes --appendfsync always --save ""
      --maxmemory ${RACENIGHT_REDIS_MEMORY:-1gb} --maxmemory-policy noeviction
    networks: [store]
    volumes:
      - rooms:/data
      - ./deploy/restore-redis.sh:/restore.sh:ro
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 5s
      start_period: 60s

  # The same server, behind Caddy. With no published port, any number can run, and nobody outside
  # can reach one to forge a forwarded address.
  replica:
    <<: *server
    profiles: [https]
    deploy:
      replicas: ${RACENIGHT_REPLICAS:-1}
    environment:
      <<: *settings
      RACENIGHT_TRUSTED_PROXIES: "*"
    networks: [proxy, store]

  caddy:
    <<: *confined
    profiles: [https]
    image: caddy:2-alpine
    # The second lets it read a Caddyfile that only its owner on this machine may read.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    depends_on: [replica]
    environment:
      RACENIGHT_DOMAIN: ${RACENIGHT_DOMAIN:-localhost}
    networks: [default, proxy]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - caddy-config:/config

networks:
  proxy:
    internal: true
  store:
    internal: true

volumes:
  rooms:
  certificates:
  caddy-config:
