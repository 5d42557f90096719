FROM node:24-trixie-slim AS build
WORKDIR /opt/pitboss
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# What is removed serves only Node.js 20, or to compile SQLite.
RUN npm run build \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -r node_modules/better-sqlite3 node_modules/better-sqlite3-13/deps \
  && chmod +x dist/server/cli.js

FROM node:24-trixie-slim
WORKDIR /opt/pitboss
COPY --from=build /opt/pitboss/node_modules node_modules
COPY --from=build /opt/pitboss/dist dist
COPY package.json LICENSE ./
COPY docs docs
RUN ln -s /opt/pitboss/dist/server/cli.js /usr/local/bin/pitboss \
  && install -d -o 1000 -g 1000 -m 700 /var/lib/pitboss

# The image's "node". Kubernetes can tell only from a number that it is not root.
USER 1000:1000
# A file that a command writes, such as a backup, lands in the volume.
WORKDIR /var/lib/pitboss
VOLUME /var/lib/pitboss
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 PITBOSS_DATA_DIR=/var/lib/pitboss
EXPOSE 3000
# The first start after an upgrade may take minutes.
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
# Without a shell or npm in between, so that SIGTERM reaches the server.
ENTRYPOINT ["pitboss"]
CMD ["serve"]
