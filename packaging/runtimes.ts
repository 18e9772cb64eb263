// As a dependency the native runtime would download CUDA, and put 300 MB on the user's disk. So the compiled copy
// carries the files that it loads, where Node looks first.
import { HAS_NATIVE_RUNTIME } from '../src-main/models/runtime.ts';
import { bundledPath } from '../src-main/util/paths.ts';
import { copyTree } from './copy-tree.ts';

/** What the binding loads. The files for graphics cards are left out. */
const LIBRARIES: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'libonnxruntime.so.1',
  darwin: 'libonnxruntime.1.dylib',
  win32: 'onnxruntime.dll',
};

const listBinaries = (platform: NodeJS.Platform, arch: string): string[] =>
  ['onnxruntime_binding.node', LIBRARIES[platform]].map((name) => `bin/napi-v6/${platform}/${arch}/${name}`);

/** This system's, and those of Windows, where most experts work. Each system adds 12 to 19 MB to the tarball. */
const BINARIES = new Set([
  ...(HAS_NATIVE_RUNTIME ? listBinaries(process.platform, process.arch) : []),
  ...listBinaries('win32', 'x64'),
]);

export const RUNTIMES: Record<string, string[]> = {
  'onnxruntime-node': ['dist', ...BINARIES],
};

export function copyRuntimes(): void {
  for (const [name, paths] of Object.entries(RUNTIMES)) {
    for (const path of ['package.json', ...paths]) {
      const file = ['node_modules', name, path];
      copyTree(bundledPath(...file), bundledPath('dist-main', ...file));
    }
  }
}
