import type { InferenceSession } from 'onnxruntime-common';
import './telemetry.ts';

export { type InferenceSession, Tensor } from 'onnxruntime-common';

/** The systems that have a native binary in which ORT_DISABLE_TELEMETRY stops all telemetry. */
const NATIVE_SYSTEMS = ['linux-x64', 'linux-arm64', 'darwin-arm64', 'win32-x64'];
export const HAS_NATIVE_RUNTIME = NATIVE_SYSTEMS.includes(`${process.platform}-${process.arch}`);

export interface Runtime {
  name: 'native' | 'wasm';
  sessions: typeof InferenceSession;
}

/** Native code where it is known to stay offline, else WebAssembly. `MAGIAH_RUNTIME` names one on any system. */
export async function loadRuntime(): Promise<Runtime> {
  const wanted = process.env.MAGIAH_RUNTIME ?? (HAS_NATIVE_RUNTIME ? 'native' : 'wasm');
  if (wanted === 'native' && process.env.ORT_DISABLE_TELEMETRY === '1') {
    // A package may lack this system's binary, and Windows may lack the Visual C++ libraries that it needs.
    const native = await import('onnxruntime-node').catch(() => null);
    if (native) return { name: 'native', sessions: native.InferenceSession };
  }
  const web = await import('onnxruntime-web');
  web.env.wasm.numThreads = 1;
  return { name: 'wasm', sessions: web.InferenceSession };
}

/**
 * Takes bytes, since the native runtime keeps a path's weights mapped, and Windows cannot remove such a file. The
 * session computes on the calling thread. Ending that thread in mid-run aborts the process, so await `run` first.
 */
export async function openSession(
  graph: Uint8Array,
  /** The file that the graph takes its weights from. */
  external?: { path: string; data: Uint8Array },
): Promise<InferenceSession> {
  const { sessions } = await loadRuntime();
  return sessions.create(graph, {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // The arena grows by doubling, and Electron's allocator ends the process rather than serve a huge block.
    ...('electron' in process.versions && { enableCpuMemArena: false }),
    ...(external && { externalData: [external] }),
  });
}
