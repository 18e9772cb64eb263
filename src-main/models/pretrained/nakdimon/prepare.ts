import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import type { InstallPlan, ModelSource } from '../sources.ts';

export const GRAPH = 'model.onnx';
const IN_WHEEL = 'nakdimon/data/Nakdimon.onnx';

/** Takes the model, and none of the code, out of its makers' Python package. */
export function planNakdimon({ folder, names }: ModelSource): InstallPlan {
  return {
    weights: names,
    async prepare(draft) {
      const wheel = await readFile(join(folder, names[0]!));
      await writeFile(join(draft, GRAPH), new AdmZip(wheel).readFile(IN_WHEEL)!);
      return undefined;
    },
  };
}
