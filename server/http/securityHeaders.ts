import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';
import type { Settings } from '../settings';

const SELF = ["'self'"];

const CONTENT_POLICY = {
  defaultSrc: SELF,
  scriptSrc: SELF,
  // MUI and Ace write their styles into the page.
  styleSrc: [...SELF, "'unsafe-inline'"],
  imgSrc: [...SELF, 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: SELF,
  frameAncestors: ["'none'"],
};

function contentPolicy({ streamUrl, streamPlayer }: Settings) {
  if (!streamUrl) return CONTENT_POLICY;
  const streams = new URL(streamUrl).origin;
  if (streamPlayer === 'page') return { ...CONTENT_POLICY, frameSrc: [streams] };
  return {
    ...CONTENT_POLICY,
    connectSrc: [...SELF, streams],
    // video.js feeds its element, and starts its worker, through blobs.
    mediaSrc: [...SELF, 'blob:', streams],
    workerSrc: [...SELF, 'blob:'],
  };
}

/** They are the same for every answer, so Helmet works them out once. */
export function securityHeaders(settings: Settings) {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy(settings) },
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ?? false,
    xFrameOptions: { action: 'deny' },
  })(sample.req, sample, () => {});
  return sample.getHeaders();
}
