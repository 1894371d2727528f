import { createUI } from 'tenter/core';
import { showListAndButton } from '../page/list-and-button.ts';
import { canvas } from './first-frame.ts';

await showListAndButton(await createUI({ canvas }));
