import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Agent } from 'node:https';
import { connect } from 'node:net';

/** Takes every connection to a loopback port, or to nowhere, so that no name is ever resolved. */
export function agentTo(port: number | undefined) {
  const agent = new Agent();
  agent.createConnection = (_options, fail) =>
    port ? connect(port, '127.0.0.1') : void fail(new Error('this test has no push service'));
  return agent;
}

/** What a browser keeps of a subscription. It decrypts as RFC 8291 says, without the library. */
export function newDevice() {
  const curve = createECDH('prime256v1');
  const [ownKey, auth] = [curve.generateKeys(), randomBytes(16)];
  const derive = (secret, salt, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  return {
    subscription: {
      endpoint: `https://push.tablee.example/${randomUUID()}`,
      keys: { p256dh: ownKey.toString('base64url'), auth: auth.toString('base64url') },
    },
    decrypt(body: Buffer) {
      const [salt, senderKey] = [body.subarray(0, 16), body.subarray(21, 86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, senderKey]);
      const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
      const cipher = createDecipheriv(
        'aes-128-gcm',
        derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
        derive(secret, salt, 'Content-Encoding: nonce\0', 12),
      ).setAuthTag(body.subarray(-16));
      const padded = Buffer.concat([cipher.update(body.subarray(86, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** Stands in for the browsers' push services, on loopback. A device's `status` of 0 never answers. */
export async function startPushService() {
  const devices = new Map();
  const paths = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    paths.push(request.url);
    const device = devices.get(request.url);
    device?.received.push({ headers: request.headers, ...device.decrypt(body) });
    if (device?.status !== 0)
      response.writeHead(device?.status ?? 404, { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    /** Of every request. */
    paths,
    newAgent: () => agentTo(server.address().port),
    addDevice(status = 201) {
      const device = { ...newDevice(), status, received: [] };
      devices.set(new URL(device.subscription.endpoint).pathname, device);
      return device;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
