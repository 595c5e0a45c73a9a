# docker compose -f deploy/compose.yaml up --build, then open http://localhost:8080/snakes/docs
name: snakes-ladders

x-replica: &replica
  build: ..
  environment:
    SNL_WORKERS: "2"
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  cpus: 2
  mem_limit: 512m
  # Above --request-timeout and the last writes.
  stop_grace_period: 15s
  restart: unless-stopped

services:
  replica-a: *replica
  replica-b: *replica
  gateway:
    image: nginx:stable-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    # nginx looks the replicas up once, so it restarts when Compose replaces one.
    depends_on:
      replica-a: {condition: service_healthy, restart: true}
      replica-b: {condition: service_healthy, restart: true}
    restart: unless-stopped
