"""The hand calculator: what should I have done with this hand?"""
