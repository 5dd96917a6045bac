"""The yardstick: a discord.py bot that edits the pressed message, and does nothing else."""

import os

import discord

discord.http.Route.BASE = f"{os.environ['DISCORD_API_URL']}/api/v10"
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))


@client.event
async def on_interaction(interaction):
    await interaction.response.edit_message(content=f"Pressed: {interaction.id}")


client.run(os.environ["DISCORD_TOKEN"])
