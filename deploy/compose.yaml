services:
  knight-tour:
    build: ..
    image: knight-tour
    # The service has no authentication, so only this machine may reach it.
    ports: ["127.0.0.1:8080:8080"]
    # The service fits its limits to these.
    cpus: 2
    mem_limit: 1280m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than the drain.
    stop_grace_period: 20s
    restart: unless-stopped
