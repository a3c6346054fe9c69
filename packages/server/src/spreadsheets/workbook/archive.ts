import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { t, msg } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { otherKind } from '../tables/decode.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import { damaged, descendants, parseTree, type Element } from './xml.ts';

const MOST_PARTS = 65_000;

/** A workbook's parts, by their paths. One that is missing reads as empty. */
export interface Archive {
  has(path: string): boolean;
  bytes(path: string): Promise<Buffer>;
  /** Its text, as it is unpacked. */
  chunks(path: string): AsyncIterable<string>;
  tree(path: string): Promise<Element>;
  /** The parts that this one refers to. Addresses outside the file are left out. */
  relations(path: string): Promise<{ id: string; kind: string; path: string }[]>;
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip
      .on('entry', (entry: Entry) => entries.push(entry))
      .on('end', () => resolve(entries))
      .on('error', reject);
  });
}

function refuseDamage(): never {
  throw damaged();
}

export async function openArchive(content: Buffer): Promise<Archive> {
  // A part that is larger than it says fails as it is unpacked, so the stated sizes can be held to the limit.
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(content, {
    validateEntrySizes: true,
  }).catch(refuseDamage);
  const all = zip.entryCount > MOST_PARTS ? null : await entriesOf(zip).catch(refuseDamage);
  if (
    !all ||
    all.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limits.importUnpackedMegabytes * 1e6
  )
    throw new FileRefusal(
      'file_too_large',
      t('Unpacked, the workbook is larger than {importUnpackedMegabytes} MB. Split it, or save it as CSV.', {
        importUnpackedMegabytes: limits.importUnpackedMegabytes,
      }),
    );
  if (all.some((entry) => entry.isEncrypted())) throw otherKind(msg('This is an encrypted archive.'));
  const entries = new Map(all.map((entry) => [entry.fileName.toLowerCase(), entry]));

  async function open(path: string): Promise<Readable> {
    const entry = entries.get(path.toLowerCase());
    return entry ? promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry) : Readable.from([]);
  }
  const bytes = (path: string) => open(path).then(buffer).catch(refuseDamage);
  async function* chunks(path: string): AsyncGenerator<string> {
    try {
      yield* (await open(path)).setEncoding('utf8');
    } catch {
      refuseDamage();
    }
  }
  const tree = (path: string) => parseTree(chunks(path));

  return {
    has: (path) => entries.has(path.toLowerCase()),
    bytes,
    chunks,
    tree,
    async relations(path) {
      const { dir, base } = posix.parse(path);
      return descendants(await tree(posix.join(dir, '_rels', `${base}.rels`)), 'Relationship')
        .filter(({ attributes }) => attributes.TargetMode !== 'External')
        .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
          id: Id,
          kind: posix.basename(Type),
          path: posix.resolve('/', dir, Target).slice(1),
        }));
    },
  };
}
