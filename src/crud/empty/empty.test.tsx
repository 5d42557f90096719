import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { catalog } from '../../../resources/catalog';
import { renderWithProviders } from '../../testing/providers';
import { signIn } from '../../testing/signedIn';
import { button, renderEntity, serve } from '../testing/entityScreen';
import { EmptyNote } from './EmptyNote';
import './FirstStep';
