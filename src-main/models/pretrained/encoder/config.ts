// A checkpoint's config.json, with the defaults that Transformers gives it.
import { z } from 'zod';
import { say } from '../../../i18n/say.ts';
import { parseAs, UnsuitableModel } from '../unsuitable.ts';
import { ACTIVATIONS, type Activation } from './activations.ts';
import { CONFIG } from './files.ts';

const ROBERTAS = ['roberta', 'xlm-roberta', 'camembert'];
/** A short sentence, cut into single letters. */
const MIN_POSITIONS = 32;

export interface Architecture {
  width: number;
  innerWidth: number;
  heads: number;
  depth: number;
  activation: Activation;
  epsilon: number;
  vocabularySize: number;
  /** The row of the first position's embedding. RoBERTa counts from after its padding id. */
  firstPosition: number;
  /** How many pieces the encoder can read at once. */
  positions: number;
}

const size = z.int().positive();
const kind = z.object({
  // The first BERTs state no type.
  model_type: z.string().default('bert'),
  is_decoder: z.boolean().nullish(),
  position_embedding_type: z.string().nullish(),
});
const settings = z.object({
  hidden_size: size.default(768),
  intermediate_size: size.default(3072),
  num_attention_heads: size.default(12),
  num_hidden_layers: size.default(12),
  hidden_act: z.string().default('gelu'),
  layer_norm_eps: z.number().nonnegative().default(1e-12),
  vocab_size: size,
  max_position_embeddings: size.default(512),
  pad_token_id: z.int().nonnegative().nullish(),
});

export function parseArchitecture(json: unknown): Architecture {
  const { model_type: type, is_decoder, position_embedding_type } = parseAs(kind, json, CONFIG);
  if (type !== 'bert' && !ROBERTAS.includes(type))
    throw new UnsuitableModel(say`its architecture is "${type}", and Magiah runs only BERT and RoBERTa`);
  if (is_decoder)
    throw new UnsuitableModel(say`it is a decoder, which cannot see the words after the target`);
  const unsupported = (field: string, value: string | number): UnsuitableModel =>
    new UnsuitableModel(say`its ${field} is ${value}, which Magiah does not support`);
  if (position_embedding_type && position_embedding_type !== 'absolute')
    throw unsupported('position_embedding_type', position_embedding_type);

  const config = parseAs(settings, json, CONFIG);
  const activation = ACTIVATIONS.get(config.hidden_act);
  if (!activation) throw unsupported('hidden_act', config.hidden_act);
  if (config.hidden_size % config.num_attention_heads !== 0)
    throw unsupported('num_attention_heads', config.num_attention_heads);
  const firstPosition = type === 'bert' ? 0 : (config.pad_token_id ?? 1) + 1;
  const positions = config.max_position_embeddings - firstPosition;
  if (positions < MIN_POSITIONS) throw unsupported('max_position_embeddings', config.max_position_embeddings);
  return {
    width: config.hidden_size,
    innerWidth: config.intermediate_size,
    heads: config.num_attention_heads,
    depth: config.num_hidden_layers,
    activation,
    epsilon: config.layer_norm_eps,
    vocabularySize: config.vocab_size,
    firstPosition,
    positions,
  };
}
