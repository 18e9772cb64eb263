import { session } from 'electron';
import { allowOnly } from './security.ts';

/**
 * Chromium's `fetch`, which unlike Node's follows the system's proxy and trusts its certificates. Its session lasts
 * only in memory and shows no page, so the window's own stays cut off from the network.
 */
export function fetchWithChromium(url: string, options: RequestInit): Promise<Response> {
  const downloads = session.fromPartition('downloads', { cache: false });
  // `harden` has denied it the network by now, as it does every new session.
  allowOnly(downloads, ['https://', 'http://']);
  return downloads.fetch(url, options);
}
