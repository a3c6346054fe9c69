import type { Endpoint } from './endpoint.ts';
import * as accounts from './endpoints/accounts.ts';
import * as administration from './endpoints/administration.ts';
import * as bundles from './endpoints/bundles.ts';
import * as catalogues from './endpoints/catalogues.ts';
import * as documents from './endpoints/documents.ts';
import * as exported from './endpoints/exports.ts';
import * as history from './endpoints/history.ts';
import * as images from './endpoints/images.ts';
import * as imports from './endpoints/imports.ts';
import * as jobs from './endpoints/jobs.ts';
import * as linkGroups from './endpoints/link-groups.ts';
import * as lookups from './endpoints/lookups.ts';
import * as packing from './endpoints/packing.ts';
import * as products from './endpoints/products.ts';
import * as session from './endpoints/session.ts';
import * as system from './endpoints/system.ts';
import * as variationLists from './endpoints/variation-lists.ts';
import type { Resource } from './resource.ts';

const pascalCase = (words: string) =>
  words.replace(/(?:^| )(\w)/g, (_, letter: string) => letter.toUpperCase());

function endpointsOf({
  noun,
  plural,
  list,
  get,
  create,
  update,
  remove,
  merge,
}: Resource): Record<string, Endpoint> {
  const one = Object.entries({ get, create, update, delete: remove, ...(merge && { merge }) });
  return {
    [`list${pascalCase(plural)}`]: list,
    ...Object.fromEntries(one.map(([verb, endpoint]) => [verb + pascalCase(noun), endpoint])),
  };
}

function group(...modules: Record<string, Endpoint | Resource | object>[]): Record<string, Endpoint> {
  const isEndpoint = (value: object): value is Endpoint => 'method' in value;
  const isResource = (value: object): value is Resource => 'list' in value;
  return Object.fromEntries(
    modules
      .flatMap((module) => Object.entries(module))
      .flatMap(([name, value]) =>
        isResource(value) ? Object.entries(endpointsOf(value)) : isEndpoint(value) ? [[name, value]] : [],
      ),
  );
}

/** Every endpoint, by group and name. Browser code imports single endpoints instead, to stay small. */
export const contract: Record<string, Record<string, Endpoint>> = {
  Session: group(session),
  Accounts: group(accounts, linkGroups),
  Picker: group(variationLists),
  Products: group(products, history),
  Images: group(images),
  Lookups: group(lookups),
  Packing: group(packing, bundles),
  Documents: group(documents, catalogues),
  Spreadsheets: group(imports, exported, jobs),
  System: group(system, administration),
};

export const endpoints: Endpoint[] = Object.values(contract).flatMap((members) => Object.values(members));
