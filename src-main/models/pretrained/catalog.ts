// The models that Magiah offers. Any other encoder is installed by its name on the hub.
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { ModelListing, SourceFile } from './listing.ts';
import { isOwnerAndName } from './names.ts';

type Description = Pick<ModelListing, 'id' | 'title' | 'role' | 'licence' | 'origin' | 'isTested'>;

export interface CatalogEntry extends Description {
  /** The only files that the model may be installed from. An unpinned model takes whatever the hub or a folder has. */
  pinned?: {
    revision: string | null;
    /** Each `url` is absolute, or relative to the model hub. */
    files: (SourceFile & { url: string })[];
    /** An encoder's config.json, which its folder then need not have. */
    config?: object;
  };
  /** The download size of a model that is not pinned. */
  approximateBytes?: number;
}

export const CATALOG: readonly CatalogEntry[] = [
  {
    id: 'dicta-il/dictabert',
    title: 'DictaBERT',
    role: 'encoder',
    licence: null,
    origin: 'Dicta',
    isTested: false,
    // BERT base with 128,000 pieces, in 32-bit floats.
    approximateBytes: 740_000_000,
  },
  {
    id: 'xlm-roberta-base',
    title: 'XLM-RoBERTa base',
    role: 'encoder',
    licence: 'MIT',
    origin: 'Facebook AI',
    isTested: true,
    pinned: {
      ...pinOnHub('FacebookAI/xlm-roberta-base', 'e73636d4f797dec63c3081bb6ed5c7b0bb3f2089', [
        {
          name: 'tokenizer.json',
          bytes: 9_096_718,
          sha256: 'a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c',
        },
        {
          name: 'model.safetensors',
          bytes: 1_115_567_652,
          sha256: '6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb',
        },
      ]),
      config: {
        model_type: 'xlm-roberta',
        vocab_size: 250_002,
        max_position_embeddings: 514,
        layer_norm_eps: 1e-5,
      },
    },
  },
  {
    id: 'nakdimon',
    title: 'Nakdimon',
    role: 'diacritizer',
    licence: 'MIT',
    origin: 'Elazar Gershuni and Yuval Pinter',
    isTested: true,
    pinned: {
      revision: null,
      files: [
        {
          name: 'nakdimon-0.2.1-py3-none-any.whl',
          url: 'https://files.pythonhosted.org/packages/c9/fa/901f223f7c0074b54fb2d09b5324b80087fc2280ddfd80007e195ba1de80/nakdimon-0.2.1-py3-none-any.whl',
          bytes: 19_848_405,
          sha256: '2d8460ba9a2e9de4ecdd2d230f83c5a5582e9efcc549ed4478a21764809a3ddd',
        },
      ],
    },
  },
];

/** The encoders outside the catalog that the benchmarks have run. */
const TESTED = ['google-bert/bert-base-multilingual-cased', 'facebookai/xlm-roberta-base'];

/** The catalog's entry, or else one for an encoder of that name. */
export function resolveEntry(id: string): CatalogEntry {
  const offered = CATALOG.find((entry) => entry.id === id.toLowerCase());
  if (offered) return offered;
  const [owner = ''] = id.split('/');
  const isTested = TESTED.includes(id.toLowerCase());
  if (isOwnerAndName(id)) return { id, title: id, role: 'encoder', licence: null, origin: owner, isTested };
  throw new UserError(
    say`There is no model "${id}". Name an encoder as OWNER/NAME, or choose from: ${CATALOG.map((one) => one.id).join(', ')}.`,
  );
}

function pinOnHub(repository: string, revision: string, files: SourceFile[]) {
  const toUrl = (name: string): string => `${repository}/resolve/${revision}/${name}`;
  return { revision, files: files.map((file) => ({ ...file, url: toUrl(file.name) })) };
}
