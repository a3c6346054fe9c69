import { UserError } from '../errors/user-error.ts';
import type { Bucket } from '../files/s3-store.ts';

/** Where an installation is, in a form that can pass between processes. What has no address is in the data folder. */
export interface Location {
  dataFolder: string;
  databaseUrl?: string;
  bucket?: Bucket;
}

type Environment = Record<string, string | undefined>;

function bucketOf(environment: Environment): Bucket | undefined {
  const names = ['VARIA_S3_URL', 'VARIA_S3_ACCESS_KEY', 'VARIA_S3_SECRET_KEY'];
  const [url, accessKeyId, secretAccessKey] = names.map((name) => environment[name]);
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  if (!url || !accessKeyId || !secretAccessKey)
    throw new UserError(
      `${names.find((name) => !environment[name])} is not set. A file store needs ${names.join(', ')}.`,
    );
  if (!/^https?:\/\/[^/?#@]+(\/[^/?#]*\/?)?$/.test(url) || !URL.canParse(url))
    throw new UserError('VARIA_S3_URL takes the address of a bucket, such as https://s3.example.com/varia.');
  return { url, accessKeyId, secretAccessKey, region: environment.VARIA_S3_REGION || 'us-east-1' };
}

export function readLocation(dataFolder: string, environment: Environment = process.env): Location {
  const databaseUrl = environment.VARIA_DATABASE_URL || undefined;
  // It is not repeated in the message, since it holds a password.
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new UserError(
      'VARIA_DATABASE_URL takes an address such as postgres://varia:password@db.example.com/varia.',
    );
  return { dataFolder, databaseUrl, bucket: bucketOf(environment) };
}
