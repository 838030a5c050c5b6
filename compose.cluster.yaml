# Three workers. Put DISCORD_TOKEN, POSTGRES_PASSWORD and NATS_TOKEN in .env, then:
#   docker compose -f compose.cluster.yaml up -d --build
# The project's name is that of compose.yaml, so the two share one database.
name: doudizhu-bot

services:
  bot:
    extends:
      file: compose.yaml
      service: bot
    deploy:
      replicas: 3
    environment:
      DDZ_NATS_URL: nats://${NATS_TOKEN:?Choose letters and digits, and put them in .env}@nats:4222
    depends_on:
      postgres:
        condition: service_healthy
      nats:
        condition: service_started

  postgres:
    extends:
      file: compose.yaml
      service: postgres

  nats:
    image: nats:2
    restart: unless-stopped
    command: ["--auth", "${NATS_TOKEN:?Choose letters and digits, and put them in .env}"]

volumes:
  bot:
  postgres:
