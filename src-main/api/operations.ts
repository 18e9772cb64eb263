/**
 * Everything that Magiah does, for every host. An area is loaded only once an operation is not found in those
 * before it, so the areas that most commands need, and the light ones, come first.
 */
const AREAS = [
  async () => (await import('./operations/app.ts')).appOperations,
  async () => (await import('./operations/review.ts')).reviewOperations,
  async () => (await import('./operations/opening.ts')).openingOperations,
  async () => (await import('./operations/durability.ts')).durabilityOperations,
  async () => (await import('./operations/models.ts')).modelOperations,
  async () => (await import('./operations/replication.ts')).replicationOperations,
  async () => (await import('./operations/agreement.ts')).agreementOperations,
  async () => (await import('./operations/gold.ts')).goldOperations,
  async () => (await import('./operations/import.ts')).importOperations,
  async () => (await import('./operations/export.ts')).exportOperations,
  async () => (await import('./operations/concordance.ts')).concordanceOperations,
  async () => (await import('./operations/families.ts')).familyOperations,
  async () => (await import('./operations/audit.ts')).auditOperations,
  async () => (await import('./operations/inventory.ts')).inventoryOperations,
  async () => (await import('./operations/evaluation.ts')).evaluationOperations,
  async () => (await import('./operations/parsers.ts')).parserOperations,
  async () => (await import('./operations/predict.ts')).predictOperations,
  async () => (await import('./operations/tagging.ts')).taggingOperations,
  async () => (await import('./operations/publishing.ts')).publishingOperations,
  async () => (await import('./operations/mining.ts')).miningOperations,
] as const;

type Combined<Areas> = Areas extends readonly [() => Promise<infer First>, ...infer Rest]
  ? First & Combined<Rest>
  : unknown;
export type Operations = Combined<typeof AREAS>;
export type Operation = Operations[keyof Operations];

const loaded = new Map<string, Operation>();

export async function loadOperation(name: string): Promise<Operation | undefined> {
  for (const area of AREAS) {
    if (loaded.has(name)) break;
    for (const row of Object.entries(await area())) loaded.set(...(row as [string, Operation]));
  }
  return loaded.get(name);
}

export async function loadAllOperations(): Promise<Operations> {
  const rows = (await Promise.all(AREAS.map((area) => area()))).flatMap((area) => Object.entries(area));
  for (const row of rows) loaded.set(...(row as [string, Operation]));
  return Object.fromEntries(rows) as Operations;
}
