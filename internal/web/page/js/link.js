// Shared links, version 1: #v=1&view=play&text=… docs/web.md promises this format.

/** @import {ViewName} from './types.js' */
import { asView } from './storage.js';

/** The limit on a puzzle's text, which also stops a small link from unpacking into a huge one. */
const MOST_BYTES = 1 << 20;

/** @type {(text: string, view: ViewName) => Promise<string>} */
export async function writeLink(text, view) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const safe = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${location.origin}${location.pathname}#v=1&view=${view}&text=${safe}`;
}

/** @param {string} address a whole link, or its part from the # */
export const isLink = (address) => /^(https?:\/\/[^\s#]*)?#v=\d+&\S*$/.test(address.trim());

/** @type {(address: string) => Promise<{text: string, view: ViewName}>} */
export async function readLink(address) {
  const fields = new URLSearchParams(address.slice(address.indexOf('#') + 1).trim());
  if (fields.get('v') !== '1') throw new Error('this link was made by a newer nlsolve, which is needed to open it');
  const text = await unpack(fields.get('text') ?? '').catch(() => {
    throw new Error('this link is damaged. Was all of it copied?');
  });
  if (text === null) throw new Error('the puzzle in this link is past the limit of 1 MB');
  return { text, view: asView(fields.get('view')) };
}

/** @type {(safe: string) => Promise<string | null>} */
async function unpack(safe) {
  const bytes = Uint8Array.from(atob(safe.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  for (let text = '', size = 0; size <= MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    size += value.length;
    text += decoder.decode(value, { stream: true });
  }
  await reader.cancel();
  return null;
}
