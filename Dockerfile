FROM node:20-bookworm-slim AS build
WORKDIR /opt/tablee
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM node:20-bookworm-slim
WORKDIR /opt/tablee
COPY package.json package-lock.json .npmrc LICENSE ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY --from=build /opt/tablee/dist dist
COPY --from=build /opt/tablee/fixtures fixtures
RUN chmod +x dist/simulator/main.js \
  && ln -s /opt/tablee/dist/simulator/main.js /usr/local/bin/tablee \
  && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production HOSTED=1 HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
# No shell and no npm in between, so that SIGTERM reaches the server.
ENTRYPOINT ["tablee"]
CMD ["serve"]
