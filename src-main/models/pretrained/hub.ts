// Reads a repository's revision, licence and list of files from the model hub's API.
import { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { HASH } from './checksum.ts';
import { type Download, request } from './download.ts';
import { UnsuitableModel } from './unsuitable.ts';

/** The hub answers 401 for a name that it lacks, so as not to reveal private ones. */
const NOT_AVAILABLE = [401, 403, 404];

const hex = z.string().regex(HASH);
const infoSchema = z.object({
  sha: hex,
  gated: z.unknown().optional(),
  cardData: z.object({ license: z.string() }).nullable().catch(null),
});
const treeSchema = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    size: z.int().default(0),
    oid: hex,
    lfs: z.object({ oid: hex }).nullish(),
  }),
);

export interface PublishedRevision {
  revision: string | null;
  licence: string | null;
  files: Download[];
}

/** `revision` is a branch, a tag or a commit. Every file's address names the commit, so all are of one revision. */
export async function describeRepository(
  id: string,
  revision: string,
  tick: () => void,
): Promise<PublishedRevision> {
  const fetchJson = <Answer>(path: string, schema: z.ZodType<Answer>): Promise<Answer> =>
    request({ name: id, url: `api/models/${id}/${path}` }, {}, tick, async (response, toFailure) => {
      if (NOT_AVAILABLE.includes(response.status)) {
        throw new UserError(
          say`The model hub has no public model ${revision === 'main' ? id : `${id}@${revision}`} (it answered ${response.status}). Check the name. If the model is private, or this network blocks it, install it from a folder.`,
        );
      }
      if (!response.ok) throw toFailure(say`it answered ${response.status}`);
      const text = await response.text();
      try {
        return schema.parse(JSON.parse(text));
      } catch {
        throw toFailure(say`it does not answer as a model hub does`);
      }
    });

  const { sha, gated, cardData } = await fetchJson(`revision/${encodeURIComponent(revision)}`, infoSchema);
  if (gated)
    throw new UnsuitableModel(
      say`it is gated. Accept its terms on the model hub, download it there, and install it from that folder`,
    );
  const tree = await fetchJson(`tree/${sha}`, treeSchema);
  const files = tree
    // A file's name becomes a name on this disk.
    .filter(({ type, path }) => type === 'file' && /^\w[\w.-]*$/.test(path))
    .map(({ path, size, oid, lfs }) => ({
      name: path,
      url: `${id}/resolve/${sha}/${path}`,
      bytes: size,
      checksum: lfs?.oid ?? oid,
    }));
  return { revision: sha, licence: cardData?.license ?? null, files };
}
