import { Option } from 'commander';
import { filled } from './flags.ts';

export const redisFlag = (about = 'hand the matches to workers, through this Redis'): Option =>
  new Option('--redis <url>', about).argParser(filled);
